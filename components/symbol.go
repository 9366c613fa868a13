package components

// Symbol stands for an id from the content, such as a template's, in a component that must hold no
// pointer. It stays the same whatever content is loaded. 0 is the empty id.
type Symbol uint32

// Symbols turns ids into symbols and back. The zero value is ready.
type Symbols struct {
	ids     []string
	symbols map[string]Symbol
}

// Of is the symbol of an id, made on first use.
func (s *Symbols) Of(id string) Symbol {
	if symbol, ok := s.symbols[id]; ok || id == "" {
		return symbol
	}
	if s.symbols == nil {
		s.symbols = map[string]Symbol{}
	}
	s.ids = append(s.ids, id)
	s.symbols[id] = Symbol(len(s.ids))
	return Symbol(len(s.ids))
}

// ID is the id that a symbol stands for.
func (s *Symbols) ID(symbol Symbol) string {
	if symbol == 0 {
		return ""
	}
	return s.ids[symbol-1]
}
