import type { Change } from "../../engine/types";
import { pickResources } from "../../graph/MarkedGraph";
import { shortType } from "../../graph/text";
import { useMessages } from "../../i18n/messages";
import { useSession } from "../../state/context";
import { Icon } from "../../ui/Icon";
import { Paged } from "../../ui/Paged";
import { type Entry, entriesOf, explain, FATES, type Fate, fateOf, LOOKS, subjectOf, upshotOf } from "./fates";
import { messages } from "./messages";

function Badge({ fate, label }: { fate: Fate; label: string }) {
  const { tone, icon } = LOOKS[fate];
  return (
    <span class="tone-badge" data-tone={tone}>
      <Icon path={icon} />
      {label}
    </span>
  );
}

/** How many resources meet each fate. */
export function Summary({ changes }: { changes: Change[] }) {
  const text = useMessages(messages);
  return (
    <>
      {FATES.map((fate) => {
        const count = changes.filter((change) => fateOf(change) === fate).length;
        return count > 0 && <Badge key={fate} fate={fate} label={text.counts[fate](count)} />;
      })}
      {changes.length === 0 && <span class="muted">{text.noChanges}</span>}
    </>
  );
}

export function PlanList({ changes }: { changes: Change[] }) {
  const text = useMessages(messages);
  const selected = new Set(useSession().selection.value?.nodes);
  return (
    <Paged items={entriesOf(changes)} label={text.plan} first={40}>
      {(entry) => (
        <Item key={entry.title} entry={entry} selected={entry.resources.some((name) => selected.has(name))} />
      )}
    </Paged>
  );
}

function Item({ entry: { title, resources, change, fate }, selected }: { entry: Entry; selected: boolean }) {
  const text = useMessages(messages);
  const session = useSession();
  const upshot = upshotOf(change, text);
  return (
    <li class="ch-item" data-tone={LOOKS[fate].tone}>
      <button type="button" aria-pressed={selected} onClick={() => pickResources(session, selected ? [] : resources)}>
        <Badge fate={fate} label={text.fates[fate]} />
        <strong>{title}</strong>
        {resources.length > 1 && <span>{`×${resources.length}`}</span>}
        <span class="muted" title={change.type}>
          {shortType(change.type)}
        </span>
      </button>
      {upshot && <p>{upshot}</p>}
      <Paged items={change.details ?? []} first={8}>
        {(detail, index) => (
          <li key={index} class="ch-detail">
            {subjectOf(detail) && <strong>{subjectOf(detail)} </strong>}
            {(detail.before !== undefined || detail.after !== undefined) && (
              <span class="ch-values">
                {detail.before === undefined ? <i>{text.unset}</i> : <del>{detail.before || '""'}</del>}
                {" → "}
                {detail.after !== undefined ? (
                  <ins>{detail.after || '""'}</ins>
                ) : (
                  <i>{detail.evaluation === "Dynamic" ? text.notYetKnown : text.unset}</i>
                )}
              </span>
            )}
            <p class="muted">{explain(detail, text)}</p>
          </li>
        )}
      </Paged>
    </li>
  );
}
