package hook

// The events of context menus.
const (
	MenuOpened   Event = "menu_opened"
	MenuClosed   Event = "menu_closed"
	MenuSelected Event = "menu_selected"
)
