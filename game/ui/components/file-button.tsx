import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { openFiles } from '../../app/open-files.ts';
import { useClient } from '../context.ts';
import { Button } from './button.tsx';

/** Picks files, and opens them as if they had been dropped on the page. */
export function FileButton({ label, multiple }: { label: string; multiple?: boolean }): VNode {
  const client = useClient();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onPress={() => picker.current?.click()}>{label}</Button>
      <input
        ref={picker}
        hidden
        type="file"
        multiple={multiple}
        onChange={({ currentTarget }) => {
          openFiles(client, [...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
    </>
  );
}
