package dev.casewright.catalog;

import dev.casewright.input.Field;
import dev.casewright.input.Json;

/** Small records of no particular kind. */
final class SampleLines {
    private SampleLines() {}

    /** It has a field that we don't know, spelled as Jackson would not spell it. */
    static String text(String id) {
        return "{\"format\":1,\"id\":\"" + id + "\",\"kind\":\"toy\",\"seed\":\"né\",\"tags\":[],\"stats\":{\"n\":1},"
                + "\"puzzle\":{},\"answer\":{}, \"mine\": 1.50e0}";
    }

    static PuzzleRecord record(String id) {
        return Records.of(Field.root(Json.parse(text(id))));
    }

    static Records.Line line(String id) {
        return new Records.Line(1, record(id), text(id));
    }
}
