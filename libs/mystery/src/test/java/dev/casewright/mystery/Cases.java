package dev.casewright.mystery;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Roles;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Part;
import dev.casewright.mystery.casefile.Story;
import java.util.List;
import java.util.function.Consumer;

/** Drawn cases for tests, found by the same roles that the services use. */
public final class Cases {
    private static final Drawer DRAWER = Roles.load(Drawer.class).of("case");

    private Cases() {}

    /** JSON with single quotes, to spare the escapes. */
    public static JsonNode json(String text) {
        return Json.parse(text.replace('\'', '"'));
    }

    public static PuzzleRecord draw(String options, long candidate) {
        return DRAWER.draw(json(options), "test", candidate);
    }

    /** A drawn case with the least story that a board needs: one witness, and a title for each file. */
    public static PuzzleRecord told(PuzzleRecord drawn) {
        List<Story.CaseFile> files = CaseRecord.of(drawn).layout().files().stream()
                .map(file -> new Story.CaseFile(
                        file.id(), file.kind(), "File " + file.id(), "Pugh", null, null, "", List.of()))
                .toList();
        List<Story.Person> people = List.of(new Story.Person("witness:Pugh", "Mrs Pugh", Part.WITNESS, "The cook."));
        Story story = new Story("Title", "Plot", "Who?", List.of(), people, files);
        return drawn.told(drawn.puzzle(), (ObjectNode) Json.tree(story), drawn.answer());
    }

    /** A record with one part of its JSON form changed. */
    public static PuzzleRecord altered(PuzzleRecord record, Consumer<ObjectNode> change) {
        ObjectNode json = (ObjectNode) Json.parse(Json.text(record));
        change.accept(json);
        return Json.bind(json, PuzzleRecord.class);
    }

    /**
     * Ames has debt and the attic, Birch forgery and the cellar, Cole theft and the library. Ames is the culprit, by
     * the clues in f1 and f2. Those in f3 are about the others.
     */
    public static PuzzleRecord attic() {
        JsonNode record = json("""
                {'format': 1, 'id': 'the-id', 'kind': 'case', 'seed': 'the-seed', 'generator': 1, 'candidate': 0,
                 'options': {}, 'tags': ['EASY'], 'stats': {},
                 'puzzle': {
                   'categories': [{'name': 'suspect', 'items': ['Ames', 'Birch', 'Cole']},
                                  {'name': 'secret', 'items': ['debt', 'forgery', 'theft']},
                                  {'name': 'place', 'items': ['attic', 'cellar', 'library']}],
                   'clues': [{'op': 'is', 'a': 'suspect:Ames', 'b': 'place:attic'},
                             {'op': 'is', 'a': 'suspect:Ames', 'b': 'secret:debt'},
                             {'op': 'is', 'a': 'suspect:Birch', 'b': 'place:cellar'},
                             {'op': 'is', 'a': 'suspect:Birch', 'b': 'secret:forgery'}],
                   'culprit': 'place:attic'},
                 'layout': {'witnesses': 1, 'files': [
                   {'id': 'f1', 'kind': 'note', 'clues': [0], 'stage': 0, 'author': {'part': 'witness', 'index': 0}},
                   {'id': 'f2', 'kind': 'note', 'clues': [1], 'stage': 0, 'author': {'part': 'witness', 'index': 0}},
                   {'id': 'f3', 'kind': 'note', 'clues': [2, 3], 'stage': 0, 'author': {'part': 'witness', 'index': 0}}]},
                 'answer': {'culprit': 'Ames', 'motive': 'debt', 'grade': 'easy', 'solution': [
                   {'suspect': 'Ames', 'secret': 'debt', 'place': 'attic'},
                   {'suspect': 'Birch', 'secret': 'forgery', 'place': 'cellar'},
                   {'suspect': 'Cole', 'secret': 'theft', 'place': 'library'}]}}
                """);
        return told(Json.bind(record, PuzzleRecord.class));
    }
}
