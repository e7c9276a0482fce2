import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './styles/theme.css';
import './styles/base.css';
import './components/Pane.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followAddress } from './explore/address';
import { Explore } from './explore/Explore';
import { listenForKeys } from './explore/keys';

followAddress();
listenForKeys();
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Explore />
  </StrictMode>,
);
