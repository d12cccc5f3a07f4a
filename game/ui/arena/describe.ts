import { kindOf } from '../../../engine/content/ids.ts';
import type { ColourRole, Look } from '../../../engine/content/look.ts';
import type { Client } from '../../app/client.ts';
import { isLine, t } from '../../app/text.ts';
import type { IconProps } from '../components/icon.tsx';

export interface Description {
  name: string;
  description: string;
  icon: IconProps;
}

/** Schools take these colours in the order of their ids. */
const SCHOOL_COLOURS: ColourRole[] = [
  'pickup',
  'trickster',
  'guard',
  'shooter',
  'repair',
  'fodder',
  'friendly',
  'striker',
];
const FALLBACK_ICON = 'shape:mark/star';

/** What to call anything in the arena's content, and how to picture it. An id that is gone is shown as it is. */
export function describe(client: Client, id: string): Description {
  const { content } = client;
  const { catalogue } = content.arena.book;
  const find = (
    wanted: string,
  ): { name?: string; description?: string; look?: Look; requires?: readonly { tag?: string }[] } | undefined =>
    catalogue.find(wanted, kindOf(wanted) as 'enemy');
  const cause = `cause.${id}`;
  const {
    name = isLine(cause) ? t(cause) : id || t('cause.unknown'),
    description = '',
    look,
    requires = [],
  } = find(id) ?? {};
  const path = id.slice(id.indexOf(':') + 1);
  const [folder] = path.split('/');
  // An adaptation wears the look of the enemy that it comes from.
  const worn = kindOf(id) === 'adaptation' ? find(`enemy:${folder}`)?.look : look;
  if (worn) return { name, description, icon: { shape: worn.shape, colour: worn.colour, upright: true } };
  const school = catalogue.all('school').findIndex((known) => known.id === `school:${folder}`);
  const colour = school >= 0 ? SCHOOL_COLOURS[school % SCHOOL_COLOURS.length] : folder === 'fusion' ? 'core' : 'player';
  // An upgrade without an icon of its own wears its school's, and a fusion those of its two schools.
  const shape = [path, folder].map((each) => `shape:icon/${each}`).find((each) => content.shapes.has(each));
  const schools = folder === 'fusion' ? requires.flatMap(({ tag }) => tag ?? []) : [];
  const pair = schools.length === 2 ? schools.map((tag) => describe(client, `school:${tag}`).icon) : undefined;
  return { name, description, icon: { shape: shape ?? FALLBACK_ICON, colour, pair } };
}
