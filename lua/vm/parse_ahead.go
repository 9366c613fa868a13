package vm

import "io/fs"

// Parsed takes the slowest part of loading scripts away from one VM, by having another do it earlier,
// on any goroutine. Only time is saved: the budgets are charged the same. Give the first VM a folder
// from Filling as its Options.Files, and the second one from Using. The zero value is empty.
type Parsed struct {
	// By source. None has run, and each is handed out once, so no two VMs share any code.
	chunks map[string]*prototype
}

type parsedFolder struct {
	fs.FS
	*Parsed
	filling bool
}

// Filling is a folder whose VM leaves in p a copy of all that it compiles.
func (p *Parsed) Filling(files fs.FS) fs.FS {
	p.chunks = map[string]*prototype{}
	return parsedFolder{files, p, true}
}

// Using is a folder whose VM takes from p what it would otherwise parse.
func (p *Parsed) Using(files fs.FS) fs.FS { return parsedFolder{files, p, false} }

// Discard frees what has not been taken.
func (p *Parsed) Discard() { p.chunks = nil }

func (vm *VM) parse(source string) (main *prototype, line int, err error) {
	if folder, ok := vm.options.Files.(parsedFolder); ok {
		switch spare := folder.chunks[source]; {
		case folder.filling && spare == nil:
			folder.chunks[source], _, _ = parse(source)
		case !folder.filling && spare != nil:
			delete(folder.chunks, source)
			return spare, 0, nil
		}
	}
	return parse(source)
}
