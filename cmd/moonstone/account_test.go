package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAccountCommandsChangeTheShardsFileAndExplainMistakes(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "moonstone.toml"), []byte("network.password_memory_kib = 8"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct{ args, stdin, want string }{
		{"create Ann --role Administrator", "\ufeffsecret\r\n", "Created the account Ann, with the role administrator."},
		{"create bob", strings.Repeat("é", 30), "with the role player.\nWarning: the password has 30 characters"},
		{"create seventeen_letters", "secret", "Warning: the name has 17 characters. That works in the browser, but a UO client's login screen takes only 16."},
		{"create ANN", "other\n", `error: the name is taken: "ANN"`},
		{"create cat", "", "error: the password is empty"},
		{"create cat", strings.Repeat("x", 31), "error: the password has 31 characters, and a UO client sends at most 30"},
		{"create cat", "пароль", "error: the password has a character that a UO client cannot send"},
		{"create cat secret", "", "error: unexpected argument"},
		{"password cat", "secret", `error: there is no such account: "cat"`},
		{"password BOB", "secret", "Changed the password"},
		{"role bob king", "", `error: there is no role "king": the roles are player, game_master, administrator`},
		{"role bob game_master", "", "has the role game_master"},
		{"ban bob --for soon", "", `error: "soon" is not the length of a ban`},
		{"ban bob --for 7d --reason rude", "", "The account bob is banned until 2"},
		{"list", "", "game_master, banned until 2"},
		{"unban bob", "", "The account bob is not banned"},
		{"list", "", "game_master\n"},
	} {
		var out strings.Builder
		env := &environment{ctx: t.Context(), stdin: strings.NewReader(step.stdin), stdout: &out, stderr: &out}
		if err := run(env, append([]string{"account", "--dir", dir}, strings.Fields(step.args)...)); err != nil {
			out.WriteString("error: " + err.Error())
		}
		if !strings.Contains(out.String(), step.want) {
			t.Errorf("account %s: got %q, want %q", step.args, out.String(), step.want)
		}
	}
}

func TestAccountCommandsBeginNoWorldInTheWrongPlace(t *testing.T) {
	t.Chdir(t.TempDir())
	var out strings.Builder
	for _, args := range []string{"list", "create ann", "list --dir .", "ban ann --dir ."} {
		env := &environment{ctx: t.Context(), stdin: strings.NewReader("secret"), stdout: &out, stderr: &out}
		err := run(env, strings.Fields("account "+args))
		if left, _ := os.ReadDir("."); err == nil || !strings.Contains(err.Error(), "--dir") || len(left) > 0 {
			t.Errorf("%s: error %v, and it left %v", args, err, left)
		}
	}
}
