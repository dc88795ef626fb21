import { useState } from "preact/hooks";
import { useMessages } from "../../i18n/messages";
import { useSession } from "../../state/context";
import { showValue } from "../../state/variants";
import { lazy } from "../../ui/lazy";
import { messages } from "./messages";
import "./variants.css";

const VariantsDialog = lazy(async () => (await import("./VariantsDialog")).VariantsDialog);

/** Counts the variants, if there is more than one, and takes back the values that were loaded from them. */
export function VariantsButton() {
  const text = useMessages(messages);
  const { variants } = useSession();
  const [isOpen, setOpen] = useState<boolean>(false);
  const [checked, loaded] = [variants.checked.value, variants.loaded.value];
  const listed = checked?.variants ?? [];
  const undo =
    loaded &&
    text.undo(
      Object.entries(loaded.values)
        .map(([name, value]) => `${name} = ${showValue(value)}`)
        .join(", "),
    );
  return (
    <>
      {listed.length > 1 && (
        <button type="button" class="link-button variants-link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {text.summary(listed.length, checked?.moreVariants, listed.filter(({ errors }) => errors).length)}
        </button>
      )}
      {undo && (
        <button type="button" class="link-button variants-link" title={undo} onClick={() => variants.undo()}>
          {undo}
        </button>
      )}
      {isOpen && checked && <VariantsDialog checked={checked} onClose={() => setOpen(false)} />}
    </>
  );
}
