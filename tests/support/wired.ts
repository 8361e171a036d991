// Import this in a test that calls the helper's source directly. It wires the ports, as an entry point does.
import { wireAll } from '../../helper/src/app/wiring.ts';

wireAll();
