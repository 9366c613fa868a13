package vm

import (
	"flag"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"moonstone/engine/random"
)

var programCount = flag.Int("programs", 150, "how many random programs to compare with lua5.2")

// grammar is what a random program is made of. Each <symbol> becomes one of its forms, and the first two
// forms of each are all that is chosen from once the program is deep. Variables keep to a type, so that
// most programs run on, but for <wrong>. It avoids what docs/lua-dialect.md lists as different.
var grammar = map[string][]string{
	"n": {"a", "b", "c", "g"},
	"s": {"s", "u"},
	"t": {"t", "o"},
	"k": {"x", "y", "z", "w"},
	"i": {"0", "1", "2", "3", "7", "-1", "10", "0.5", "255"},
	"N": {"<n>", "<i>", "(<N> + <N>)", "(<N> - <N>)", "(<N> * <i>)", "(<i> - <N>)", "(<N> / <N>)", "(<N> % <N>)", "(<N> % 7)", "(<i> / <N>)",
		"(- <n>)", "#<S>", "#list", "(<t>.<k> or <N>)", "(list[<N>] or <N>)", "(<t>[<S>] or 0)", "(<B> and <N> or <N>)", "(f(<N>, <N>))", "o:add(<N>)",
		"math.floor(<N>)", "select('#', <L>)", "(o + <N>)", "(<N> * o)", "('1' + <N>)", "o(<N>)", "((<S>):byte() or 0)", "(whole(<N>) % 5) ^ 2", "co(<N>)"},
	"S": {"<s>", "'x'", "''", "'y'", "(<S> .. <S>):sub(-40)", "(<S> .. whole(<N>) .. 'z'):sub(-40)", "type(<V>)", "<s>:upper()", "(o .. <S>)",
		"('%5.2f|%s'):format(whole(<N>) / 3, <S>):sub(-40)", "(<s>:gsub('%w', function(m) <body> return m .. m end, 2)):sub(-40)", "tostring(<B>)"},
	"B": {"(<n> < <n>)", "true", "false", "(<N> <= <N>)", "(<N> > <i>)", "(<N> >= <i>)", "(<N> < <i>)", "(<V> == <V>)", "(<V> ~= <V>)", "(not <V>)",
		"(<S> < <S>)", "(<B> and <B>)", "(<B> or <B>)", "(o < o)", "(o <= o)", "(long .. <S> == long .. <S>)"},
	"V": {"<n>", "nil", "<N>", "<S>", "<B>", "<t>", "(<V> and <V>)", "(<V> or <V>)", "<t>.<k>"},
	"L": {"<V>", "many()", "<V>, <L>", "many(<L>)", "table.unpack(list, 1, 3)", "pcall(many, <L>)", "select(2, 0, <L>)"},
	"wrong": {"a = s + t", "a = t.none.x", "t.none.x = 1", "none()", "t:none()", "s = s .. t", "a = #b", "a = t < 1", "a = a < s", "a = -t", "error(<S>)",
		"error({})", "local z a = z[1]", "t[nil] = 1", "for _ = 1, t do end", "error(<S>, 2)", "a = (t.none or nil).x", "s:rep()"},
	"body": {"<do>", "<do> <do>", "<do> <do> <do>"},
	"do": {"<n> = <N>;", "show(<L>);", "<s> = <S>;", "local <n> = <N>;", "local <s> = <S>;", "<n>, <n> = <N>, <N>;", "<t>.<k> = <N>;", "<t>.<k> = nil;",
		"<t>[<S>] = <N>;", "t[long .. <s>] = <N>; show(t[long .. 'x']);", "list[#list % 9 + 1] = <N>;", "table.remove(list);", "t[whole(<N>)] = <N>; show(t[2], t[-1]);",
		"local t = { <k> = <N>, [<S>] = <N>, <N> };", "do local p, q, r = <L>; show(r, q, p) end", "show(table.unpack({ <L> }, 1, 4));",
		"if <B> then <body> end", "if <V> then <body> elseif <B> then <body> else <body> end", "do <body> end",
		"for a = <i>, 3 do <body> end", "for b = 2, <i>, -1.5 do <body> if <B> then break end end",
		"for c, b in ipairs({ <N>, <N> }) do <body> end", "for a in upTo(2) do <body> end",
		"do local count = 0 for _ in pairs(<t>) do count = count + 1 end show(count) end",
		"do local turns = 0 repeat local a = <N>; keep(function() a = a + 1 return a end); turns = turns + 1 until turns > 1 or <B> end",
		"do local turns = 0 while turns < 2 do turns = turns + 1 do local b = <N>; keep(function() return b end) if <B> then goto continue end <body> end ::continue:: end end",
		"keep(function() <n> = <n> + 1 return <n> end);", "local f = function(a, b) <body> return <N> end;",
		"show((function(a, ...) <body> local p, q = ... show(q, p) return many(a, ...) end)(<N>, <L>));",
		"show(pcall(function() <body> <wrong> end));", "show(xpcall(function() <body> return <L> end, show));",
		"do local c2 = coroutine.create(function(...) <body> show(pcall(coroutine.yield, ...)); <body> <wrong> end) for _ = 1, 3 do show(coroutine.resume(c2, <L>)) end end",
		"for a in coroutine.wrap(function() coroutine.yield(<N>); <body> coroutine.yield(o:add(1)) end) do <body> end",
	},
}

const programPrelude = `
local a, b, c, s, u, t, list, long, kept = 1, 2, 3, "x", "yz", { x = 1 }, { 1, 2 }, ("l"):rep(130), {}
g = 4
local function whole(n) return n > -1e9 and n < 1e9 and math.floor(n) + 0 or 0 end
local function many(...) return ... end
local function f(x, y) return x - y end
local function keep(fn) kept[#kept % 20 + 1] = fn end
local function upTo(last) return function(_, n) if n < last then return n + 1 end end, nil, 0 end
local function show(...)
  local all = table.pack(...)
  for n = 1, all.n do all[n] = type(all[n]) == "table" and "table" or all[n] ~= all[n] and "nan" or all[n] == 0 and "0" or tostring(all[n]) end
  print(table.concat(all, " "))
end
local class = { y = 5, add = function(self, n) return n + (self.y or 0) end }
local o = setmetatable({}, { __index = class, __add = function(_, n) return n + 1 end, __mul = function(n) return n * 2 end,
  __call = function(_, n) return -n end, __concat = function(_, text) return text end, __lt = function() return a < b end })
local co = coroutine.wrap(function(n) while true do n = coroutine.yield(n + c) end end)
`

var symbols = regexp.MustCompile(`<\w+>`)

func expand(dice *random.Stream, form string, depth int) string {
	return symbols.ReplaceAllStringFunc(form, func(symbol string) string {
		forms := grammar[strings.Trim(symbol, "<>")]
		if depth <= 0 && len(forms) > 9 || depth < -2 {
			forms = forms[:2]
		}
		return expand(dice, random.Pick(dice, forms), depth-1)
	})
}

func randomProgram(seed int) string {
	dice := random.New(uint64(seed), 0)
	return programPrelude + expand(&dice, strings.Repeat("<do>\n", 12), 4) + "for _, fn in ipairs(kept) do show(fn()) end show(a, b, c, g, s, u)"
}

func TestRandomProgramsPrintWhatReferenceLuaPrints(t *testing.T) {
	const separator = "-- end\n"
	driver := func(seed int) string {
		return fmt.Sprintf("print(pcall(assert(load([==[%s]==], '=random'))))\n", randomProgram(seed))
	}
	var all strings.Builder
	for seed := range *programCount {
		fmt.Fprintf(&all, "%s io.write(%q)\n", driver(seed), separator)
	}
	command := exec.CommandContext(t.Context(), referenceLua(t), "-")
	command.Stdin = strings.NewReader(all.String())
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output[max(0, len(output)-500):])
	}
	whole := 0
	for seed, want := range strings.Split(string(output), separator)[:*programCount] {
		vm, lines := newVM(t, Options{})
		mustRun(t, vm, "driver", driver(seed))
		if diff := cmp.Diff(strings.Split(strings.TrimSuffix(want, "\n"), "\n"), *lines); diff != "" {
			t.Fatalf("seed %d, -lua5.2 +ours:\n%s\n%s", seed, diff, strings.TrimPrefix(randomProgram(seed), programPrelude))
		}
		if vm.Close(); strings.HasSuffix(want, "true\n") {
			whole++
		}
	}
	if whole < *programCount*9/10 {
		t.Errorf("only %d programs ran to their end", whole)
	}
}
