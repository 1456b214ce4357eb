import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Pond } from './Pond';

createRoot(document.querySelector('#root') as Element).render(
  <StrictMode>
    <Pond />
  </StrictMode>,
);
