import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { isLine, t } from '../../app/text.ts';
import { SETTINGS, type Settings, settingsSchema } from '../../storage/settings.ts';
import { Button } from '../components/button.tsx';
import { OptionsField, Slider, Tabs, Toggle } from '../components/fields.tsx';
import { Page, Pane } from '../components/screen.tsx';
import { useClient } from '../context.ts';
import { BindingTable } from './bindings.tsx';

type Name = Exclude<keyof Settings, 'keys' | 'pad' | 'lessons' | 'lastSetup'>;

const TABS = {
  picture: ['palette', 'reducedEffects', 'quality', 'shake', 'uiScale', 'damageNumbers'],
  sound: ['master', 'effects', 'music', 'ambience', 'menus', 'muted'],
  controls: ['moveDeadZone', 'aimDeadZone', 'aimCurve'],
  assists: ['autoFire', 'autoAim', 'gameSpeed', 'damageTaken'],
} satisfies Record<string, Name[]>;
type Tab = keyof typeof TABS;

/** The control for a setting follows from its schema: a switch, a slider over its range, or its few options. */
function Setting({ name }: { name: Name }): VNode {
  const { settings, saves, sound } = useClient();
  const schema = settingsSchema.shape[name].unwrap();
  const hint = `hint.${name}`;
  const field = {
    label: t(`setting.${name}`),
    hint: isLine(hint) ? t(hint) : undefined,
    value: settings[name] as never,
    onChange(value: Settings[Name]): void {
      saves.set({ [name]: value });
      if (name === 'effects') sound.cue('kill');
    },
  };
  if (schema.type === 'boolean') return <Toggle {...field} />;
  if (schema.type === 'number') return <Slider {...field} min={schema.minValue ?? 0} max={schema.maxValue ?? 1} />;
  return (
    <OptionsField<Extract<Settings[Name], string>>
      {...field}
      options={schema.options}
      nameOf={(option) => t(`option.${option}`)}
    />
  );
}

export function SettingsPage(): VNode {
  const { saves, shell } = useClient();
  const tab = useSignal<Tab>('picture');
  const names: Name[] = TABS[tab.value];
  const resets = tab.value === 'controls' ? [...names, 'keys' as const, 'pad' as const, 'lessons' as const] : names;
  const tabs = (
    <Tabs
      label={t('menu.settings')}
      tab={tab}
      options={Object.keys(TABS) as Tab[]}
      nameOf={(name) => t(`settings.${name}`)}
    />
  );
  // A browser may refuse the full screen, as it does to a pad's press, and then says why.
  const toggleFullScreen = (): Promise<void> =>
    shell.notices.guard(() =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    );
  const actions = (
    <>
      {tab.value === 'picture' && document.fullscreenEnabled && (
        <Button onPress={toggleFullScreen}>{t('settings.fullScreen')}</Button>
      )}
      <Button onPress={() => saves.set(Object.fromEntries(resets.map((name) => [name, SETTINGS.fallback[name]])))}>
        {t('settings.reset')}
      </Button>
    </>
  );
  return (
    <Page name="settings" title={t('menu.settings')} aside={tabs} actions={actions}>
      <Pane key={tab.value} class="rows">
        {tab.value === 'controls' && <BindingTable />}
        {names.map((name) => (
          <Setting key={name} name={name} />
        ))}
        {tab.value === 'assists' && <p class="empty">{t('settings.assistsNote')}</p>}
      </Pane>
    </Page>
  );
}
