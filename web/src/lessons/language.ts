import { LANGUAGE_TAGS } from "../i18n/language";
import { useSession } from "../state/context";

/** For the `lang` of our own words among a course's, which may be in another language. */
export function useInterfaceLanguage(): string {
  return LANGUAGE_TAGS[useSession().language.value];
}
