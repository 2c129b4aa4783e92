import { Simulation } from 'console-snake';

onmessage = ({ data: options }) => postMessage(new Simulation(options).state().width);
