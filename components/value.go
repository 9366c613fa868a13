package components

import "moonstone/engine/ecs"

// ValueOf is a copy of e's component, or the zero value if e has none.
func ValueOf[T any](m *ecs.Map[T], e ecs.Entity) (value T) {
	if stored := m.Get(e); stored != nil {
		value = *stored
	}
	return value
}
