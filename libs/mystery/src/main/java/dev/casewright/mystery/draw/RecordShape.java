package dev.casewright.mystery.draw;

import com.fasterxml.jackson.databind.JsonMappingException;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.mystery.casefile.CaseOptions;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Scenes;
import dev.casewright.mystery.casefile.Story;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks that a record from outside has all its parts, so that nobody finds the damage half-way through a game. */
final class RecordShape {
    private static final int MAX_ENTRIES = 100;

    private RecordShape() {}

    static void check(Field root) {
        root.get("format").integer(1, PuzzleRecord.FORMAT);
        root.get("kind").choice("kind", List.of(CaseRecord.KIND), kind -> kind);
        requireText(root, "seed");
        require(root, "options", "puzzle", "answer");
        requireText(root.get("answer"), "culprit", "motive", "grade");
        requireForm(root.get("answer").get(Scenes.MEMBER), Scenes.class);
        if (root.get("layout").isPresent()) {
            Field layout = root.get("layout");
            layout.get("witnesses").integer(0, CaseOptions.MAX_WITNESSES);
            for (Field file : layout.get("files").list(1, MAX_ENTRIES)) {
                requireText(file, "id", "kind");
                require(file, "clues", "author");
                requireText(file.get("author"), "part");
            }
            requireForm(layout, Layout.class);
        }
        if (root.get("story").isPresent()) {
            require(root, "layout");
            checkWords(root.get("story"));
        }
    }

    /** The story's files must be the layout's, with each clue marked within the text. */
    static void checkFiles(CaseRecord record) {
        List<Layout.Entry> dealt = record.layout().files();
        List<Story.CaseFile> told = record.story().files();
        if (told.size() != dealt.size()) {
            throw damaged("story.files", "there are " + told.size() + ", and the layout has " + dealt.size());
        }
        for (int i = 0; i < told.size(); i++) {
            Story.CaseFile file = told.get(i);
            Layout.Entry entry = dealt.get(i);
            boolean inText = file.clues().stream()
                    .allMatch(span -> 0 <= span.start()
                            && span.start() < span.end()
                            && span.end() <= file.text().length());
            boolean asDealt = file.clues().stream()
                    .map(Story.Span::id)
                    .collect(Collectors.toSet())
                    .equals(Stream.concat(entry.clues().stream(), entry.echoes().stream())
                            .map(Layout::clueId)
                            .collect(Collectors.toSet()));
            if (!inText || !asDealt || !file.id().equals(entry.id())) {
                throw damaged("story.files[" + i + "]", "this file doesn't hold the clues that the layout gives it");
            }
        }
    }

    static BadInputException damaged(String place, String reason) {
        return new BadInputException(place, "the record is damaged: " + reason);
    }

    private static void checkWords(Field story) {
        requireText(story, "title", "plot", "question");
        story.get("glossary").list(0, MAX_ENTRIES).forEach(term -> requireText(term, "term", "meaning"));
        story.get("characters").list(1, MAX_ENTRIES).forEach(one -> requireText(one, "id", "name", "role", "sketch"));
        story.get("files")
                .list(1, MAX_ENTRIES)
                .forEach(file -> requireText(file, "id", "kind", "title", "author", "text"));
        requireForm(story, Story.class);
    }

    private static void require(Field holder, String... names) {
        for (String name : names) {
            if (!holder.get(name).isPresent()) {
                throw damaged(holder.get(name).path(), "this is missing");
            }
        }
    }

    private static void requireText(Field holder, String... names) {
        for (String name : names) {
            if (!holder.get(name).node().isTextual()) {
                throw damaged(holder.get(name).path(), "this should be text");
            }
        }
    }

    private static void requireForm(Field part, Class<?> form) {
        try {
            if (part.isPresent()) {
                Json.bind(part.node(), form);
            }
        } catch (IllegalArgumentException e) {
            String member = e.getCause() instanceof JsonMappingException mapping
                    ? mapping.getPath().stream()
                            .map(step -> Objects.isNull(step.getFieldName())
                                    ? "[" + step.getIndex() + "]"
                                    : "." + step.getFieldName())
                            .collect(Collectors.joining())
                    : "";
            throw damaged(part.path() + member, "this can't be read");
        }
    }
}
