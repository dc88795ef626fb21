import { useRef } from "preact/hooks";
import { useMessages } from "../../i18n/messages";
import type { OwnSchemas } from "../../state/schemas";
import { messages } from "./messages";

/** Says how old the facts behind the findings are, and takes newer ones. */
export function CatalogLine({ schemas }: { schemas: OwnSchemas }) {
  const text = useMessages(messages);
  const input = useRef<HTMLInputElement>(null);
  const types = schemas.types.value;
  return (
    <p class="problems-catalog muted">
      <span>{text.catalog(CATALOG_DATE)}</span>
      {types.length > 0 && (
        <>
          <span title={types.join("\n")}>{text.ownTypes(types.length)}</span>
          <button type="button" onClick={() => schemas.clear()}>
            {text.removeSchemas}
          </button>
        </>
      )}
      <button type="button" title={text.loadSchemasHint} onClick={() => input.current?.click()}>
        {text.loadSchemas}
      </button>
      <input
        type="file"
        hidden
        multiple
        ref={input}
        onChange={({ currentTarget }) => {
          void schemas.add([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </p>
  );
}
