import { search, searchKeymap } from "@codemirror/search";
import { keymap } from "@codemirror/view";

export const bindings = searchKeymap;
export const extension = [search({ top: true }), keymap.of(searchKeymap)];
