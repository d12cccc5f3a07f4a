import plot from 'uplot/dist/uPlot.min.css?raw';
import article from './article.css?raw';
import base from './base.css?raw';
import frame from './frame.css?raw';
import overview from './overview.css?raw';
import panels from './panels.css?raw';
import pictures from './pictures.css?raw';
import tables from './tables.css?raw';
import world from './world.css?raw';

export const STYLE = [plot, base, frame, article, overview, panels, tables, world, pictures].join('');
