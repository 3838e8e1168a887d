import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

const VARIANTS = {
  primary: "bg-accent text-on-accent hover:bg-accent/90",
  secondary: "border bg-surface text-ink shadow-card hover:border-edge",
  quiet: "text-muted hover:bg-ink/6 hover:text-ink",
  danger: "bg-danger text-surface hover:bg-danger/90",
};

const SIZES = {
  small: "min-h-8 gap-1.5 px-2.5 py-1 text-[0.8125rem]",
  medium: "min-h-9 gap-2 px-3.5 py-1.5 text-sm pointer-coarse:min-h-10",
};

type Look = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES };

/** For a link, or another library's button, that should look like ours. */
export function buttonClass({ variant = "secondary", size = "medium" }: Look = {}): string {
  return clsx(
    "inline-flex items-center justify-center rounded-lg font-medium transition-colors disabled:pointer-events-none disabled:opacity-50",
    VARIANTS[variant],
    SIZES[size],
  );
}

type ButtonProps = ComponentProps<"button"> & Look & { icon?: LucideIcon };

export function Button({ variant, size, icon: Icon, className, children, ...props }: ButtonProps) {
  return (
    <button type="button" className={clsx(buttonClass({ variant, size }), className)} {...props}>
      {Icon && <Icon aria-hidden className="size-4 shrink-0" />}
      {children}
    </button>
  );
}

type IconButtonProps = ComponentProps<"button"> & Pick<Look, "variant"> & { icon: LucideIcon; label: string };

export function IconButton({ icon: Icon, label, variant = "quiet", className, ...props }: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(
        "inline-grid size-8 shrink-0 place-items-center rounded-lg transition-colors disabled:pointer-events-none disabled:opacity-40 pointer-coarse:size-9",
        VARIANTS[variant],
        className,
      )}
      {...props}
    >
      <Icon aria-hidden className="size-4" />
    </button>
  );
}
