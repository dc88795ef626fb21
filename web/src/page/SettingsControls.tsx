import { LANGUAGES, type Language } from "../i18n/language";
import { useMessages } from "../i18n/messages";
import { HeaderButton } from "../ui/HeaderButton";
import { Icon } from "../ui/Icon";
import { Menu, MenuItem } from "../ui/Menu";
import { messages } from "./messages";
import { usePlayground } from "./playground";
import { THEMES } from "./settings";

const ICONS = {
  language: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM2 8h12M8 2c-3 3.3-3 8.7 0 12M8 2c3 3.3 3 8.7 0 12",
  system: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 2v12M9.4 2.5v11M10.8 3v10M12.2 4v8",
  light:
    "M8 5.3a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4zM8 1.5v1.2M8 13.3v1.2M1.5 8h1.2M13.3 8h1.2M3.4 3.4l.8.8M11.8 11.8l.8.8M3.4 12.6l.8-.8M11.8 4.2l.8-.8",
  dark: "M13.5 9.5A5.8 5.8 0 1 1 6.5 2.5a5 5 0 0 0 7 7z",
  largeType: "M6.5 13l4-10 4 10M7.8 10h5.4M1 13l1.8-4.5L4.6 13M1.7 11.7h2.2",
};

export function SettingsControls() {
  const text = useMessages(messages);
  const { settings } = usePlayground();
  const current = settings.current.value;
  const face = (icon: string, label: string) => (
    <>
      <Icon path={icon} />
      <span class="header-label">{label}</span>
    </>
  );
  return (
    <>
      <Menu
        label={`${text.language}: ${LANGUAGES[current.language]}`}
        face={face(ICONS.language, LANGUAGES[current.language])}
      >
        {(Object.keys(LANGUAGES) as Language[]).map((language) => (
          <MenuItem
            key={language}
            checked={language === current.language}
            onSelect={() => settings.choose({ language })}
          >
            <span lang={language}>{LANGUAGES[language]}</span>
          </MenuItem>
        ))}
      </Menu>
      <Menu label={text.theme} face={face(ICONS[current.theme], text.theme)}>
        {THEMES.map((theme) => (
          <MenuItem key={theme} checked={theme === current.theme} onSelect={() => settings.choose({ theme })}>
            {text.themes[theme]}
          </MenuItem>
        ))}
      </Menu>
      <HeaderButton
        icon={ICONS.largeType}
        label={text.largeType}
        pressed={current.largeType}
        onClick={() => settings.choose({ largeType: !current.largeType })}
      />
    </>
  );
}
