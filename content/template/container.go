package template

import "moonstone/engine/geo"

// ContainerStyle is the window of some containers.
type ContainerStyle struct {
	Name      string
	Gump      int
	Bounds    geo.Rect // where in the window items lie
	DropSound Optional[int]
}

// ContainerStyles is data/containers.toml. Without that file, Default is nil.
type ContainerStyles struct {
	Default   *ContainerStyle
	ByGraphic map[uint16]*ContainerStyle
}
