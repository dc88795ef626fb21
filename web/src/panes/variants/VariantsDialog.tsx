import type { CheckResult, Variant } from "../../engine/types";
import { useMessages } from "../../i18n/messages";
import { useSession } from "../../state/context";
import { showValue } from "../../state/variants";
import { Dialog } from "../../ui/Dialog";
import { messages } from "./messages";

export function VariantsDialog({ checked, onClose }: { checked: CheckResult; onClose(): void }) {
  const text = useMessages(messages);
  const session = useSession();
  const { variants, moreVariants, diagnostics } = checked;
  const [first] = variants;
  const isShared = (declared: Declared) =>
    variants.every((other) => other.declarations.some((one) => labelOf(one) === labelOf(declared)));
  const shared = first?.declarations.filter(isShared) ?? [];
  const sharedLabels = new Set(shared.map(labelOf));
  const choiceOf = ({ parameters }: Variant, name: string) =>
    Object.hasOwn(parameters, name) ? showValue(parameters[name]) : undefined;
  const differs = (name: string) => variants.some((one) => first && choiceOf(one, name) !== choiceOf(first, name));

  function load({ parameters }: Variant) {
    const present = variants.find((one) => one.present);
    const isNew = ([name, value]: [string, unknown]) => !present || choiceOf(present, name) !== showValue(value);
    session.variants.load(Object.fromEntries(Object.entries(parameters).filter(isNew)));
    onClose();
  }

  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="variants">
        <p class="muted">
          {text.intro} {moreVariants && text.more(variants.length)}{" "}
          {diagnostics.find(({ code }) => code === "variants-not-tried")?.message}
        </p>
        <table>
          <thead>
            <tr>
              <th scope="col">{text.choices}</th>
              <th scope="col" title={[...sharedLabels].join(", ")}>
                {shared.length > 0
                  ? text.shared(shared.reduce((sum, { count = 1 }) => sum + count, 0))
                  : text.resources}
              </th>
              <td />
            </tr>
          </thead>
          <tbody>
            {variants.map((variant, index) => {
              const own = variant.declarations.map(labelOf).filter((label) => !sharedLabels.has(label));
              return (
                <tr key={index} aria-current={variant.present}>
                  <td>
                    {Object.keys(variant.parameters)
                      .filter(differs)
                      .map((name) => (
                        <code
                          key={name}
                          data-changed={(first && choiceOf(first, name) !== choiceOf(variant, name)) || undefined}
                        >
                          {name} = {choiceOf(variant, name)}
                        </code>
                      ))}
                  </td>
                  <td>
                    {own.length > 0 ? own.join(", ") : <span class="muted">{text.nothingElse}</span>}
                    <small>
                      <span class="muted">{text.total(variant.resources.length)}</span>
                      {variant.errors && <span class="variants-errors">{text.errors(variant.errors)}</span>}
                      {variant.warnings && <span class="variants-warnings">{text.warnings(variant.warnings)}</span>}
                    </small>
                  </td>
                  <td>
                    {variant.present ? (
                      text.present
                    ) : (
                      <button type="button" class="button" onClick={() => load(variant)}>
                        {text.load}
                      </button>
                    )}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Dialog>
  );
}

type Declared = Variant["declarations"][number];

const labelOf = ({ name, count }: Declared) => (count === undefined ? name : `${name} ×${count}`);
