import { useSession } from "../state/context";
import type { Language } from "./language";

/** The words of one feature. The type makes a missing translation a compile error. */
export function defineMessages<T>(messages: { en: T; zh: NoInfer<T>; ja: NoInfer<T> }): Record<Language, T> {
  return messages;
}

export function useMessages<T>(messages: Record<Language, T>): T {
  return messages[useSession().language.value];
}
