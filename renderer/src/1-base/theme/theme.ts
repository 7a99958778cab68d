import { type CSSVariablesResolver, createTheme } from '@mantine/core';
import { COLOURS } from './colours';

const INSTANT = { transitionProps: { duration: 0 } };

export const theme = createTheme({
  colors: COLOURS,
  primaryColor: 'oxblood',
  primaryShade: 6,
  white: '#fffcf4',
  black: '#2a231a',
  fontFamily: '"Source Sans 3 Variable", system-ui, sans-serif',
  fontSizes: { xs: '13px', sm: '14px', md: '15px', lg: '17px', xl: '20px' },
  lineHeights: { xs: '1.3', sm: '1.35', md: '1.4' },
  headings: {
    fontFamily: '"Alegreya Variable", Georgia, serif',
    fontWeight: '700',
    sizes: { h1: { fontSize: '27px' }, h2: { fontSize: '19px' }, h3: { fontSize: '17px' }, h4: { fontSize: '15px' } },
  },
  defaultRadius: 'sm',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Badge: { defaultProps: { variant: 'light', radius: 'xs', color: 'gray' } },
    Button: { defaultProps: { size: 'xs' } },
    Checkbox: { defaultProps: { size: 'xs' } },
    CloseButton: { defaultProps: { 'aria-label': 'Close' } },
    // A closed list would otherwise draw all of its choices, which can be every unit in the war.
    Combobox: { defaultProps: { keepMounted: false } },
    Input: { defaultProps: { size: 'xs' } },
    InputWrapper: { defaultProps: { size: 'xs', inputWrapperOrder: ['label', 'input', 'description', 'error'] } },
    Menu: { defaultProps: { shadow: 'md', position: 'bottom-end', withInitialFocusPlaceholder: false, ...INSTANT } },
    Modal: { defaultProps: { overlayProps: { backgroundOpacity: 0.5, color: '#1a1008' }, yOffset: 40, ...INSTANT } },
    MultiSelect: { defaultProps: { size: 'xs', searchable: true } },
    NativeSelect: { defaultProps: { size: 'xs' } },
    Radio: { defaultProps: { size: 'xs' } },
    SegmentedControl: { defaultProps: { size: 'xs', transitionDuration: 0 } },
    Select: { defaultProps: { size: 'xs', allowDeselect: false } },
    Switch: { defaultProps: { size: 'sm' } },
    Table: { defaultProps: { verticalSpacing: 5 } },
    Tabs: { defaultProps: { keepMounted: false } },
    Textarea: { defaultProps: { size: 'xs' } },
    TextInput: { defaultProps: { size: 'xs', autoComplete: 'off' } },
    Tooltip: {
      defaultProps: { multiline: true, maw: 340, events: { hover: true, focus: true, touch: true }, ...INSTANT },
    },
  },
});

export const themeVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {},
  dark: {
    '--mantine-color-error': 'var(--mantine-color-red-3)',
    '--mantine-color-oxblood-light': 'var(--mantine-color-oxblood-8)',
    '--mantine-color-oxblood-light-hover': 'var(--mantine-color-oxblood-7)',
    '--mantine-color-anchor': 'var(--mantine-color-brass-4)',
  },
});
