import type { VNode } from 'preact';
import type { Activity } from '../../app/activity.ts';
import type { ArenaPresenter } from '../../app/arena/presenter.ts';
import { t } from '../../app/text.ts';
import { Icon } from '../components/icon.tsx';
import { useClient, useLive } from '../context.ts';
import { describe } from './describe.ts';

/** The banner over the fight: what has just begun, or how the run has ended. */
export function News({ activity }: { activity: Activity }): VNode | null {
  const client = useClient();
  const current = (): ArenaPresenter['banners'][number] | undefined =>
    (activity.presenter as ArenaPresenter).banners[0];
  const until = useLive(() => current()?.until);
  const ending = useLive(() => activity.run.isOver() && (activity.run.outcome().result as 'victory' | 'defeat'));
  const banner = current();
  if (ending)
    return (
      <div key="ending" class="banner ending" role="status" data-tone={ending}>
        <b>{t(`result.${ending}`)}</b>
      </div>
    );
  if (!banner) return null;
  const { name, description, icon } = describe(client, banner.id);
  const cleared = banner.type === 'epochCleared';
  return (
    <div key={until} class={`banner ${banner.type}`} role="status">
      <small>{t(`banner.${banner.type}` as 'banner.warned', { epoch: banner.amount })}</small>
      <b>
        {banner.type === 'introduced' && <Icon {...icon} />}
        {cleared ? t('banner.cleared') : name}
      </b>
      {!cleared && <p>{description}</p>}
    </div>
  );
}
