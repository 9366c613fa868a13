package vm

func (vm *VM) screen(_, source string) string { return source }
