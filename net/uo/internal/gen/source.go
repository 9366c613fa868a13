package main

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"strings"
)

var directive = regexp.MustCompile(`^//uo:(server|client|both) (.+)$`)

// packet is a struct under a //uo: line.
type packet struct {
	name, sender string
	ids          []string
}

func (p packet) sentBy(side string) bool {
	return p.sender == "both" || strings.EqualFold(p.sender, side)
}

// source is package uo, parsed and typed.
type source struct {
	dir       string
	positions *token.FileSet
	info      types.Info
	pkg       *types.Package
	packets   []packet
	functions map[types.Object]*ast.FuncDecl
}

func load(dir string) (*source, error) {
	s := &source{dir: dir, positions: token.NewFileSet(), functions: map[types.Object]*ast.FuncDecl{}}
	s.info = types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}
	files, err := s.parse(dir)
	if err != nil {
		return nil, err
	}
	s.pkg = s.check("moonstone/net/uo", files)
	for _, file := range files {
		for _, declaration := range file.Decls {
			s.note(declaration)
		}
	}
	return s, nil
}

func (s *source) note(declaration ast.Decl) {
	switch d := declaration.(type) {
	case *ast.FuncDecl:
		s.functions[s.info.Defs[d.Name]] = d
	case *ast.GenDecl:
		if d.Tok != token.TYPE || d.Doc == nil {
			return
		}
		if m := directive.FindStringSubmatch(d.Doc.List[len(d.Doc.List)-1].Text); m != nil {
			ids := strings.Fields("0x" + strings.ReplaceAll(m[2], " ", " 0x"))
			s.packets = append(s.packets, packet{d.Specs[0].(*ast.TypeSpec).Name.Name, m[1], ids})
		}
	}
}

func (s *source) parse(dir string) ([]*ast.File, error) {
	names, err := filepath.Glob(filepath.Join(dir, "*.go"))
	var files []*ast.File
	for _, name := range names {
		if !strings.HasSuffix(name, "_test.go") && filepath.Base(name) != goFile {
			file, fault := parser.ParseFile(s.positions, name, nil, parser.ParseComments)
			files, err = append(files, file), errors.Join(err, fault)
		}
	}
	return files, err
}

// check finds the types that it can. The compiler reports errors; here they come of missing imports.
func (s *source) check(path string, files []*ast.File) *types.Package {
	pkg, _ := (&types.Config{Importer: s, Error: func(error) {}}).Check(path, s.positions, files, &s.info)
	return pkg
}

// Import gives the project's packages alone. The standard library has no counterpart in the browser.
func (s *source) Import(path string) (*types.Package, error) {
	within, ours := strings.CutPrefix(path, "moonstone/")
	if !ours {
		return nil, errors.ErrUnsupported
	}
	files, err := s.parse(filepath.Join(s.dir, "../..", within))
	if err != nil {
		return nil, err
	}
	return s.check(path, files), nil
}

// method is the declaration of a packet's method, which may be that of a struct embedded in it.
func (s *source) method(t types.Type, name string) *ast.FuncDecl {
	found, _, _ := types.LookupFieldOrMethod(t, true, s.pkg, name)
	return s.functions[found]
}
