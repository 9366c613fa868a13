package feature

import (
	"moonstone/content/problem"
	"moonstone/content/template"
)

// Reload is content that has been read and tried out, and is about to replace the running one.
type Reload struct {
	Catalog *template.Catalog
	// Changes is what the features will do about it.
	Changes []Change
}

// Change is a feature's part in a reload. Its functions run in the tick, and any may be nil.
type Change struct {
	// Object picks the warnings that should stop the reload, unless staff force it.
	Object func(warnings problem.List) problem.List
	// Enter puts the new content in place for the scripts that are loading, and Leave puts the old back.
	// They alternate while a long reload lets the world tick. A failed reload ends with Leave.
	Enter, Leave func()
	// Commit follows the last Enter of a reload that went through.
	Commit func()
}
