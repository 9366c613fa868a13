package terrain

// ScanStatics lists the statics of a block of the map, in any order. It passes the cache by, so a
// search of a whole map neither pays to fill it nor empties it. The caller must not change them.
func (m *Map) ScanStatics(bx, by int) []Static { return m.source(bx, by).Statics }
