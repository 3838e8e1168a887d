import { More, Section, type SectionProps } from "./section";
import { valuesIn, WishFields } from "./wish-fields";

export function What(section: SectionProps) {
  return (
    <Section title="What you like">
      <WishFields group="likes" {...section} />
      <More title="Hours, naps and days off" used={valuesIn("hours", section.draft)}>
        <WishFields group="hours" {...section} />
      </More>
      <More title="Dislikes and other wishes" used={valuesIn("others", section.draft)}>
        <WishFields group="others" {...section} />
      </More>
    </Section>
  );
}
