package dev.casewright.cli.play;

import com.fasterxml.jackson.databind.JsonMappingException;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Records;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.Certifier;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Roles;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Story;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a record from a file before a game begins, so that nobody finds the damage half-way through. */
public final class Playable {
    private static final int MAX_FILES = 100;

    private Playable() {}

    /** No message quotes the answer. */
    public static PuzzleRecord of(Field root) {
        if (!root.get("story").isPresent()) {
            throw root.bad("this is a bare puzzle, with no story or files to play; make a case with"
                    + " generate case --json, without --no-story");
        }
        PuzzleRecord record = Records.of(root);
        root.get("kind").choice("kind", List.of(CaseRecord.KIND), kind -> kind);
        if (record.layout() == null) {
            throw damaged(root.get("layout"), "this is missing");
        }
        checkWords(root.get("story"));
        try {
            if (record.generator() == CaseRecord.AUTHORED) {
                // An author's puzzle needn't keep the generator's promises, such as having no spare clue.
                Roles.load(Curator.class).of(record.kind()).admit(record);
            } else {
                Roles.load(Certifier.class).of(record.kind()).objection(record).ifPresent(objection -> {
                    throw damaged(root, objection);
                });
            }
            checkFiles(CaseRecord.of(record), root.get("story").get("files"));
            Game.rehearse(record);
            return record;
        } catch (BadInputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw damaged(root, unreadable(e));
        }
    }

    private static void checkWords(Field story) {
        requireText(story, "title", "plot", "question");
        story.get("glossary").list(0, MAX_FILES).forEach(term -> requireText(term, "term", "meaning"));
        story.get("characters").list(1, MAX_FILES).forEach(one -> requireText(one, "id", "name", "role", "sketch"));
        story.get("files").list(1, MAX_FILES).forEach(file -> requireText(file, "id", "title", "author", "text"));
    }

    private static void checkFiles(CaseRecord record, Field files) {
        List<Layout.Entry> dealt = record.layout().files();
        List<Story.CaseFile> told = record.story().files();
        List<Field> places = files.list(dealt.size(), dealt.size());
        for (int i = 0; i < told.size(); i++) {
            Story.CaseFile file = told.get(i);
            boolean inText = file.clues().stream()
                    .allMatch(span -> 0 <= span.start()
                            && span.start() < span.end()
                            && span.end() <= file.text().length());
            boolean asDealt = file.clues().stream()
                    .map(Story.Span::id)
                    .collect(Collectors.toSet())
                    .equals(Stream.concat(dealt.get(i).clues().stream(), dealt.get(i).echoes().stream())
                            .map(Layout::clueId)
                            .collect(Collectors.toSet()));
            if (!inText || !asDealt || !file.id().equals(dealt.get(i).id())) {
                throw damaged(places.get(i), "this file doesn't hold the clues that the layout gives it");
            }
        }
    }

    private static void requireText(Field holder, String... names) {
        for (String name : names) {
            if (!holder.get(name).node().isTextual()) {
                throw damaged(holder.get(name), "this should be text");
            }
        }
    }

    private static String unreadable(RuntimeException fault) {
        String member = fault.getCause() instanceof JsonMappingException mapping
                ? mapping.getPath().stream()
                        .map(JsonMappingException.Reference::getFieldName)
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining("."))
                : "";
        return member.isEmpty() ? "its parts don't fit together" : member + " can't be read";
    }

    private static BadInputException damaged(Field place, String reason) {
        return place.bad("the record is damaged: " + reason);
    }
}
