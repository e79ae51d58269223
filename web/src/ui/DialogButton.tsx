import { useSignal } from "@preact/signals";
import type { ComponentProps, ComponentType } from "preact";
import { Button } from "./Button";

export interface Closable {
  onClose(): void;
}

/** A button with the dialog that it opens. */
export function DialogButton({
  opens: Opened,
  ...button
}: ComponentProps<typeof Button> & { opens: ComponentType<Closable> }) {
  const open = useSignal(false);
  const show = (shown: boolean) => () => {
    open.value = shown;
  };
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={show(true)} />
      {open.value && <Opened onClose={show(false)} />}
    </>
  );
}
