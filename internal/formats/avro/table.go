package avro

import "utter/internal/formats/records"

// goavro allocates a map for each record and several times for each string,
// but nothing for a small integer. So nodes, edges and words travel as tables
// of integer columns, and their texts once each in one string.

// column is one field of a table's rows.
type column[Row any] struct {
	name string
	// since is the first topic whose schema has the column.
	since records.Kind
	// cell points at the field: a *string, *int or *bool.
	cell func(*Row) any
}

var conceptColumns = []column[records.Concept]{
	{"id", records.KindDSynt, func(c *records.Concept) any { return &c.ID }},
	{"lemma", records.KindDSynt, func(c *records.Concept) any { return &c.Lemma }},
	{"pos", records.KindDSynt, func(c *records.Concept) any { return &c.POS }},
	{"feats", records.KindDSynt, func(c *records.Concept) any { return (*string)(&c.Feats) }},
}

var linkColumns = []column[records.Link]{
	{"from", records.KindDSynt, func(l *records.Link) any { return &l.From }},
	{"to", records.KindDSynt, func(l *records.Link) any { return &l.To }},
	{"role", records.KindDSynt, func(l *records.Link) any { return &l.Role }},
	{"marker", records.KindDSynt, func(l *records.Link) any { return &l.Marker }},
}

// wordColumns leaves out Head and MovedFrom, which belong to a hypothesis.
var wordColumns = []column[records.Word]{
	{"node", records.KindDSynt, func(w *records.Word) any { return &w.Node }},
	{"lemma", records.KindDSynt, func(w *records.Word) any { return &w.Lemma }},
	{"pos", records.KindDSynt, func(w *records.Word) any { return &w.POS }},
	{"feats", records.KindDSynt, func(w *records.Word) any { return (*string)(&w.Feats) }},
	{"role", records.KindDSynt, func(w *records.Word) any { return &w.Role }},
	{"marker", records.KindDSynt, func(w *records.Word) any { return &w.Marker }},
	{"mention", records.KindDSynt, func(w *records.Word) any { return &w.Mention }},
	{"rel", records.KindSSynt, func(w *records.Word) any { return &w.Rel }},
	{"case", records.KindSSynt, func(w *records.Word) any { return &w.Case }},
	{"verb_position", records.KindSSynt, func(w *records.Word) any { return &w.VerbPosition }},
	{"tag", records.KindSSynt, func(w *records.Word) any { return &w.Tag }},
	{"form", records.KindSurface, func(w *records.Word) any { return &w.Form }},
	{"guessed", records.KindSurface, func(w *records.Word) any { return &w.Guessed }},
	{"token", records.KindSurface, func(w *records.Word) any { return &w.Token }},
	{"token_span", records.KindSurface, func(w *records.Word) any { return &w.TokenSpan }},
	{"no_space_after", records.KindPunctuated, func(w *records.Word) any { return &w.NoSpaceAfter }},
}

func (c column[Row]) isUsed(rows []Row) (used bool) {
	for i := 0; i < len(rows) && !used; i++ {
		switch cell := c.cell(&rows[i]).(type) {
		case *string:
			used = *cell != ""
		case *int:
			used = *cell != 0
		case *bool:
			used = *cell
		}
	}
	return used
}

func writeTable[Row any](w *tableWriter, columns []column[Row], rows []Row) object {
	table := make(object, len(columns))
	for c, column := range columns {
		// The first column gives the number of rows.
		if c > 0 && !column.isUsed(rows) {
			continue
		}
		if column.since > w.kind {
			w.refuse(column.name)
		}
		cells := w.cells(len(rows))
		for i := range rows {
			switch cell := column.cell(&rows[i]).(type) {
			case *string:
				cells[i] = w.intern(*cell)
			case *int:
				cells[i] = *cell
			case *bool:
				cells[i] = *cell
			}
		}
		table[column.name] = cells
	}
	return table
}

func readTable[Row any](r *nativeReader, from object, name string, columns []column[Row]) []Row {
	table := as[object](r, name, from[name])
	count := len(r.list(table, columns[0].name))
	if count > records.MaxForestWords {
		r.fail("%s has %d rows, over the limit of %d", name, count, records.MaxForestWords)
		return nil
	}
	var rows []Row
	if count > 0 {
		rows = make([]Row, count)
	}
	for _, column := range columns {
		cells := r.list(table, column.name)
		if len(cells) != 0 && len(cells) != count {
			r.fail("%s.%s has %d rows, but %s.%s has %d", name, column.name, len(cells), name, columns[0].name, count)
			return nil
		}
		for i, value := range cells {
			switch cell := column.cell(&rows[i]).(type) {
			case *string:
				index := int(as[int32](r, column.name, value))
				if index < 0 || index >= len(r.strings) {
					r.fail("%s.%s refers to string %d of %d", name, column.name, index, len(r.strings))
					return nil
				}
				*cell = r.strings[index]
			case *int:
				*cell = int(as[int32](r, column.name, value))
			case *bool:
				*cell = as[bool](r, column.name, value)
			}
		}
	}
	return rows
}
