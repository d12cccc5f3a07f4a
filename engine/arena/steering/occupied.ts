import * as z from 'zod';
import type { Component } from '../../core/component.ts';
import { Attached } from '../bodies/attach.ts';
import { Stun } from '../combat/statuses.ts';
import { Windup } from '../combat/windup.ts';
import { Charge } from './charge.ts';

/** An entity with any of these does not steer for itself. */
export const OCCUPIED: Component[] = [Attached, Charge, Stun, Windup];

export const response = z.number().min(0).max(60).default(6).describe('How quickly it reaches that speed, per second.');
