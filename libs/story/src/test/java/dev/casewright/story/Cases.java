package dev.casewright.story;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Printer;
import dev.casewright.kinds.Roles;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cases from the real drawer and narrator. */
public final class Cases {
    public static final Narrator NARRATOR = Roles.load(Narrator.class).of("case");
    public static final Printer PRINTER = Roles.load(Printer.class).of("case");

    private Cases() {}

    /** The options are JSON with single quotes. */
    public static PuzzleRecord drawn(String options, long candidate) {
        return Roles.load(Drawer.class)
                .of("case")
                .draw(Json.parse(options.replace('\'', '"')), "story-tests", candidate);
    }

    public static PuzzleRecord told(String options, long candidate) {
        return NARRATOR.narrate(drawn(options, candidate));
    }

    /** Options for every size that has a story, with one axis and with two. */
    public static Stream<String> everySize() {
        return IntStream.rangeClosed(3, 8)
                .boxed()
                .flatMap(size -> IntStream.rangeClosed(2, 5)
                        .mapToObj(categories -> "{'size': " + size + ", 'categories': " + categories
                                + (size == 3 ? ", 'grade': 'easy'" : "")
                                + ((size + categories) % 2 == 0 ? ", 'attrs': ['register', 'bearing']}" : "}")));
    }
}
