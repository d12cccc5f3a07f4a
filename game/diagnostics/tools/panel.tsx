import './panel.css';
import { type Signal, useSignal } from '@preact/signals';
import { render, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { readEntity } from '../../../engine/core/snapshot.ts';
import type { Activity } from '../../app/activity.ts';
import { downloadReplay } from '../../app/download.ts';
import { ClientContext, useLive } from '../../ui/context.ts';
import { logLines } from './log.ts';
import { KITS, type Tools } from './tools.ts';

/** Finds the scenarios, each with the way to start it. Only the lab knows them. */
export type ScenarioFinder = () => Promise<Map<string, () => void>>;

function Picker({
  label,
  options,
  value = '',
  onPick,
}: {
  label: string;
  options: readonly string[];
  value?: string;
  onPick(id: string): void;
}): VNode {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => {
        onPick(currentTarget.value);
        currentTarget.value = value;
        currentTarget.blur();
      }}
    >
      <option value="">{label}</option>
      {options.map((id) => (
        <option key={id}>{id}</option>
      ))}
    </select>
  );
}

function Check({ label, on }: { label: string; on: Signal<boolean> }): VNode {
  return (
    <label>
      <input type="checkbox" checked={on.value} onChange={() => (on.value = !on.value)} /> {label}
    </label>
  );
}

function Inspector({ tools, activity }: { tools: Tools; activity: Activity }): VNode {
  const { store } = activity.run.world;
  const text = useLive(() => {
    const slot = store.slotOf(tools.inspected.value);
    if (slot < 0) return 'Click an entity to inspect it.';
    const short = (value: number | string): number | string =>
      typeof value === 'number' ? Number(value.toFixed(3)) : value;
    const components = Object.entries(readEntity(store, slot)).map(([name, fields]) =>
      [name, ...Object.entries(fields).map(([field, value]) => `  ${field} ${short(value)}`)].join('\n'),
    );
    return [store.label(slot), ...components].join('\n');
  });
  return <pre class="inspector">{text}</pre>;
}

function Panel({
  tools,
  activity,
  findScenarios,
}: {
  tools: Tools;
  activity: Activity;
  findScenarios: ScenarioFinder;
}): VNode {
  const kit = KITS[activity.playable.name];
  const { run } = activity;
  const { play } = tools.client.runs;
  const scenarios = useSignal(new Map<string, () => void>());
  const invulnerable = useLive(() => kit.isInvulnerable(run));
  useEffect(() => {
    tools.spawning.value = '';
    findScenarios().then((found) => (scenarios.value = found));
  }, []);
  return (
    <aside class="tools" aria-label="Development tools" onMouseDown={(event) => event.stopPropagation()}>
      <Picker
        label="Launch a scenario"
        options={[...scenarios.value.keys()]}
        onPick={(id) => scenarios.value.get(id)?.()}
      />
      <Picker
        label="A click inspects"
        options={kit.spawnables(run)}
        value={tools.spawning.value}
        onPick={(id) => (tools.spawning.value = id)}
      />
      {kit.grantables(run).length > 0 && (
        <Picker
          label="Grant a rank"
          options={kit.grantables(run)}
          onPick={(id) => tools.command({ type: 'grant', id })}
        />
      )}
      <label>
        <input
          type="checkbox"
          checked={invulnerable}
          onChange={() => tools.command({ type: 'invulnerable', on: !invulnerable })}
        />{' '}
        Invulnerable
      </label>
      <Check label="Frozen (`)" on={tools.frozen} />
      <Check label="Bodies (F2)" on={tools.showsBodies} />
      <Check label="Grid (F4)" on={tools.showsGrid} />
      <Picker
        label="Time scale"
        options={[0.1, 0.25, 0.5, 1, 2, 4].map((scale) => `${scale}× speed`)}
        value={`${tools.timeScale.value}× speed`}
        onPick={(scale) => (tools.timeScale.value = Number.parseFloat(scale) || 1)}
      />
      {Object.entries(kit.shortcuts).map(([label, command]) => (
        <button key={label} type="button" onClick={() => tools.command(command)}>
          {label}
        </button>
      ))}
      <button type="button" disabled={!play} onClick={() => play && downloadReplay(play.recorder.toReplay())}>
        Save the replay
      </button>
      <Inspector tools={tools} activity={activity} />
      <pre class="log">{logLines.value.slice(-5).join('\n')}</pre>
    </aside>
  );
}

function Dock({ tools, findScenarios }: { tools: Tools; findScenarios: ScenarioFinder }): VNode | null {
  const activity = tools.client.activity.value;
  return activity && tools.showsPanel.value ? (
    <Panel key={activity} tools={tools} activity={activity} findScenarios={findScenarios} />
  ) : null;
}

/** While the panel is open, a click on the world goes to the tools and does not fire. */
export function mountPanel(tools: Tools, findScenarios: ScenarioFinder): void {
  function takeClick(event: MouseEvent): void {
    if (!tools.showsPanel.value || !(event.target as Element).matches('.layer.play, .viewer .above')) return;
    event.stopPropagation();
    tools.click(event.clientX / innerWidth, event.clientY / innerHeight);
  }
  addEventListener('mousedown', takeClick, true);
  render(
    <ClientContext.Provider value={tools.client}>
      <Dock tools={tools} findScenarios={findScenarios} />
    </ClientContext.Provider>,
    document.body.appendChild(document.createElement('div')),
  );
}
