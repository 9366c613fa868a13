package vm

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	lua "github.com/Shopify/go-lua"

	"moonstone/lua/internal/bytecode"
)

var errTooComplex = errors.New("function or expression too complex")

// compileToChunk is the only use of go-lua: it turns source into standard bytecode. The line of a
// syntax error is 0 if it is not known.
func compileToChunk(source string) (chunk []byte, line int, err error) {
	defer func() {
		if recover() != nil { // the compiler reports some of its limits by failed assertions
			chunk, err = nil, errTooComplex
		}
	}()
	l := lua.NewState()
	switch err := l.Load(strings.NewReader(source), "=", "text"); {
	case err == nil:
		var out bytes.Buffer
		err = l.Dump(&out)
		return out.Bytes(), 0, err
	case errors.Is(err, lua.SyntaxError):
		message, _ := l.ToString(-1)
		_, _ = fmt.Sscanf(message, ":%d:", &line)
		return nil, line, errors.New(strings.TrimPrefix(message, fmt.Sprintf(":%d: ", line)))
	}
	return nil, 0, errTooComplex
}

// parse compiles source into code that is ready to run. It needs no VM.
func parse(source string) (main *prototype, line int, err error) {
	chunk, line, err := recentChunks.compile(source)
	if err != nil {
		return nil, line, err
	}
	function, err := bytecode.Read(chunk)
	if err != nil {
		return nil, 0, err
	}
	if faulty := verify(function); faulty != nil {
		return nil, faulty.Line, errTooComplex
	}
	return newPrototype(function), 0, nil
}
