import { type Ref, useState } from "react";
import { Button } from "@/components/ui/button";
import { ExternalLink } from "@/components/ui/external-link";
import { Field } from "@/components/ui/field";
import { useAction } from "@/components/ui/use-action";
import { giveKey, type KeyChoice } from "./own-key";

const VERBATIM = { autoComplete: "off", autoCapitalize: "none", spellCheck: false };

type Props = KeyChoice & { keyRef?: Ref<HTMLInputElement>; onGiven: () => void };

export function KeyForm({ ownKey, services, keyRef, onGiven }: Props) {
  const { perform, pending, error } = useAction();
  const [chosen, setChosen] = useState({ service: ownKey?.service, model: ownKey?.model ?? "" });
  const [key, setKey] = useState("");
  const service = services.find(({ id }) => id === chosen.service) ?? services[0];
  if (!service) return null;

  function choose(id: string | undefined) {
    if (id && id !== service?.id) setChosen({ service: id, model: "" });
  }

  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (!pending) perform(() => giveKey({ service: service.id, key, model: chosen.model }).then(onGiven));
      }}
    >
      <Field label="Service">
        <select className="input" value={service.id} onChange={({ target }) => choose(target.value)}>
          {services.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <Field
        label="API key"
        hint={
          <ExternalLink href={service.keysPage} className="link inline-block py-1">
            Get a key from {service.name}
          </ExternalLink>
        }
      >
        <input
          {...VERBATIM}
          ref={keyRef}
          data-autofocus
          required
          type="password"
          className="input"
          value={key}
          onChange={({ target: { value } }) => {
            setKey(value);
            // Short input is skipped, since a half-typed prefix could match the wrong service.
            if (value.length > 12)
              choose(services.findLast(({ prefix }) => new RegExp(`(^|[^\\w-])${prefix}`).test(value))?.id);
          }}
        />
      </Field>
      <Field label="Model (optional)">
        <input
          {...VERBATIM}
          className="input"
          maxLength={100}
          placeholder={service.model}
          value={chosen.model}
          onChange={({ target }) => setChosen({ service: service.id, model: target.value })}
        />
      </Field>
      <div>
        <Button type="submit" variant="primary" aria-disabled={pending}>
          {pending ? `Testing with ${service.name}…` : "Test and save"}
        </Button>
        <p aria-live="polite" className="text-danger wrap-anywhere not-empty:mt-2">
          {error}
        </p>
      </div>
    </form>
  );
}
