import { useComputed } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Client } from '../app/client.ts';

export const ClientContext = createContext<Client | undefined>(undefined);

export const useClient = (): Client => useContext(ClientContext) as Client;

/**
 * A value that is read from the run once a frame. The component renders again only when the value differs, so the DOM
 * is touched only then. Round what changes smoothly.
 */
export function useLive<Value extends string | number | boolean | undefined>(read: () => Value): Value {
  const { frames } = useClient();
  return useComputed(() => {
    frames.value;
    return read();
  }).value;
}
