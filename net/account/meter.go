package account

import "time"

// meterKeysMax bounds a meter's memory. It remembers at least this many of the keys most lately
// charged, and at most twice as many.
const meterKeysMax = 1 << 14

// meter is a leaky bucket for each key, which holds limit events and drains in one period.
type meter[K comparable] struct {
	period, each time.Duration
	young, old   map[K]time.Time // when each bucket will be empty
}

func newMeter[K comparable](limit int, period time.Duration) meter[K] {
	return meter[K]{period: period, each: period / time.Duration(limit), young: map[K]time.Time{}}
}

// level is how long the key's bucket needs to drain.
func (m *meter[K]) level(key K) time.Duration {
	empty, ok := m.young[key]
	if !ok {
		empty = m.old[key]
	}
	return max(0, time.Until(empty))
}

// full reports whether one more event would not fit.
func (m *meter[K]) full(key K) bool { return m.level(key)+m.each > m.period }

func (m *meter[K]) add(key K) { m.set(key, m.level(key)+m.each) }

func (m *meter[K]) fill(key K) { m.set(key, m.period) }

func (m *meter[K]) set(key K, level time.Duration) {
	if len(m.young) >= meterKeysMax {
		m.young, m.old = map[K]time.Time{}, m.young
	}
	m.young[key] = time.Now().Add(min(level, m.period))
}
