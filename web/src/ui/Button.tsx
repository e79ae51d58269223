import type { ComponentChildren, ComponentProps } from "preact";
import { Icon } from "./art/Icon";
import { classes } from "./classes";
import "./button.css";

export type IconName = ComponentProps<typeof Icon>["name"];

interface Props extends Omit<ComponentProps<"button">, "icon" | "class" | "label"> {
  /** `round` shows the icon alone, and `tool` stacks it over a small label. */
  look?: "plain" | "primary" | "round" | "tool";
  icon?: IconName;
  label: string;
  /** How many uses are left. */
  badge?: ComponentChildren;
  class?: string;
}

export function Button({ look = "plain", icon, label, badge, class: extra, ...rest }: Props) {
  const named = look === "round" ? { "aria-label": label, title: label } : {};
  return (
    <button type="button" class={classes("button", look, extra)} {...named} {...rest}>
      {icon && <Icon name={icon} />}
      {look !== "round" && <span class="button-label">{label}</span>}
      {badge !== undefined && <span class="badge">{badge}</span>}
    </button>
  );
}
