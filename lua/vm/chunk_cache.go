package vm

import "sync"

// chunkCacheBytes is about ten times the built-in shard's scripts and their bytecode.
const chunkCacheBytes = 16 << 20

// chunkCache keeps the bytecode of recent sources for all VMs, since each reload and each of an
// author's tests loads much the same scripts again. Only time is saved: budgets are charged the same.
type chunkCache struct {
	mutex    sync.Mutex
	bySource map[string][]byte
	bytes    int
}

var recentChunks chunkCache

// compile is compileToChunk. The caller must not change the chunk.
func (c *chunkCache) compile(source string) (chunk []byte, line int, err error) {
	c.mutex.Lock()
	chunk = c.bySource[source]
	c.mutex.Unlock()
	if chunk == nil {
		if chunk, line, err = compileToChunk(source); err == nil {
			c.keep(source, chunk)
		}
	}
	return chunk, line, err
}

// keep starts afresh when the cache is full.
func (c *chunkCache) keep(source string, chunk []byte) {
	const entryBytes = 64
	size := entryBytes + len(source) + cap(chunk)
	if size > chunkCacheBytes {
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.bySource == nil || c.bytes+size > chunkCacheBytes {
		c.bySource, c.bytes = map[string][]byte{}, 0
	}
	c.bySource[source] = chunk
	c.bytes += size
}
