package catalog

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"utter/internal/formats/files"
	"utter/internal/formats/graphs"
	"utter/internal/messages/template"
)

const (
	mostBytes  = 16 << 20
	mostFaults = 20
)

var errSizeLimit = errors.New("the catalog is over the limit of 16 MiB")

// File is one file of a catalog. Its name is for errors.
type File struct{ Name, Text string }

// Load reads a file, or the *.penman files in and under a folder in the order of their paths.
// Lang is the language of the messages that name none. The error lists the faults, each with its file and line.
func Load(path, lang string) (*Catalog, error) {
	all, err := Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(lang, all...)
}

// Read is the first half of Load.
func Read(path string) (all []File, _ error) {
	paths, err := pathsUnder(path)
	if err != nil {
		return nil, err
	}
	left := mostBytes
	for _, path := range paths {
		text, err := readUpTo(path, left)
		if err != nil {
			return nil, err
		}
		all, left = append(all, File{files.Name(path), text}), left-len(text)
	}
	return all, nil
}

func pathsUnder(root string) (paths []string, err error) {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return []string{root}, nil
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		// Hidden names are an editor's copies, or the ..data of a mounted volume.
		switch isHidden := path != "." && entry != nil && strings.HasPrefix(entry.Name(), "."); {
		case err != nil:
			return fmt.Errorf("%s: %w", root, err)
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case !isHidden && !entry.IsDir() && strings.EqualFold(filepath.Ext(path), ".penman"):
			paths = append(paths, filepath.Join(root, path))
		}
		return nil
	})
	if err == nil && paths == nil {
		err = fmt.Errorf("%s: the folder has no *.penman file", root)
	}
	return paths, err
}

func readUpTo(path string, most int) (string, error) {
	file, err := files.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, int64(most)+1))
	if err == nil && len(text) > most {
		err = errSizeLimit
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", files.Name(path), err)
	}
	return string(text), nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Parse is Load for files that are in memory.
func Parse(lang string, sources ...File) (*Catalog, error) {
	l := loader{lang: spellLang(cmp.Or(lang, "en"))}
	var blocks []template.Block
	var names []string
	checksum, size := sha256.New(), 0
	for _, source := range sources {
		if size += len(source.Text); size > mostBytes {
			return nil, errSizeLimit
		}
		text := lineEnds.Replace(strings.TrimPrefix(source.Text, "\ufeff"))
		if !utf8.ValidString(text) {
			line := slices.IndexFunc(strings.Split(text, "\n"), func(line string) bool { return !utf8.ValidString(line) })
			return nil, template.Place{File: source.Name, Line: line + 1}.Errorf("%w", graphs.ErrNotUTF8)
		}
		checksum.Write([]byte(strings.TrimSpace(text) + "\n"))
		read, faults := template.Parse(text, source.Name)
		blocks, names, l.faults = append(blocks, read...), append(names, source.Name), append(l.faults, faults...)
	}
	l.read(blocks)
	if l.faults == nil && l.Messages == nil {
		return nil, fmt.Errorf("%s: the catalog has no message", strings.Join(names, ", "))
	}
	if l.faults != nil {
		return nil, errors.Join(l.faults[:min(len(l.faults), mostFaults)]...)
	}
	l.Version = cmp.Or(l.Version, fmt.Sprintf("%.6x", checksum.Sum(nil)))
	return &l.Catalog, nil
}
