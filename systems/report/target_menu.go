package report

// TargetMenu answers a browser's request of that epoch. It has no rows if nothing can be done.
type TargetMenu struct {
	essential
	Epoch uint32
	Rows  []TargetRow
}

// TargetRow is a line of a TargetMenu. It shows its Label, or its Cliloc if it has none.
type TargetRow struct {
	Token, Cliloc                   uint32
	Label, Description, Group, Icon string
	Grey, Danger                    bool
}

// TargetMenuClosed takes the TargetMenu of that epoch off the screen, or refuses to show one.
type TargetMenuClosed struct {
	essential
	Epoch  uint32
	Reason string
}
