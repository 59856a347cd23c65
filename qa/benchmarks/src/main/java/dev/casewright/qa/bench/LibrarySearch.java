package dev.casewright.qa.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Times searches over HTTP, in a library that a job starts and that copies of its matches fill. */
final class LibrarySearch {
    private static final String COLLECTION = "everything";
    private static final List<String> GRADES = List.of("easy", "medium", "hard");
    private static final String RECIPE =
            "tag = NO_GUESSING and clue_count <= 6 and (openings >= 5 or not longest_chain < 10)";
    private static final String NONE = "clue_count > 3 and proof_length > 5 and (tag = LIAR or culprit_percent > 100)";
    private static final long POLL_MILLIS = 500;

    /** A new stack draws today's and tomorrow's by itself. */
    private static final int FIRST_DAILIES = 2;

    /** Copy number n is of the drawn puzzle n modulo their number, so the copies are mixed as the puzzles were. */
    private static final String COPY = """
            with drawn as (
                select *, row_number() over (order by id) - 1 as place from library_puzzle
                where kind = 'case' and id not like 'copy%%'),
            copy as (
                select 'copy' || left(md5(n::text), 28) as new_id, drawn.*
                from generate_series((select count(*) + 1 from library_puzzle where kind = 'case'), %d) n
                join drawn on place = n %% (select count(*) from drawn) order by n),
            puzzles as (
                insert into certified_puzzle (id, digest, facts)
                select new_id, new_id, facts from copy join certified_puzzle using (id)),
            tellings as (
                insert into narration (puzzle_id, revision, telling, title, theme)
                select new_id, 1, telling, title, theme from copy
                join narration n on puzzle_id = id and n.revision = copy.revision)
            insert into library_puzzle (id, revision, kind, grade, tags, stats)
            select new_id, 1, kind, grade, tags, stats from copy""";

    private static final String COLLECT = """
            insert into collection_member (collection, puzzle)
            select c.number, p.number from collection c, library_puzzle p where key = '%s' and p.kind = 'case'
            order by p.id on conflict do nothing""".formatted(COLLECTION);

    private final Gateway gateway;
    private final Path data;
    private final int drawnOfEachGrade;
    private final List<Integer> sizes;
    private final int samples;

    LibrarySearch(String url, Path data, boolean quick) throws IOException {
        this.gateway = new Gateway(url, data);
        this.data = data;
        this.drawnOfEachGrade = quick ? 10 : 200;
        this.sizes = quick ? List.of(1_000) : List.of(10_000, 100_000);
        this.samples = quick ? 5 : 40;
    }

    void print() throws IOException, InterruptedException, SQLException {
        if (gateway.get("/v1/library/puzzles?kind=case&limit=1")
                        .body()
                        .path("total")
                        .asInt()
                > FIRST_DAILIES) {
            throw new IllegalStateException("the library is in use; give the stack a new data folder");
        }
        for (String grade : GRADES) {
            mine(grade);
        }
        gateway.post("/v1/library/collections", Json.object().put("name", COLLECTION));
        Table.begin("Library search", "Records", "Request", "Matches", "Median", "95th percentile", "Worst");
        for (int size : sizes) {
            System.err.println("Filling the library to " + size);
            Database.change(data, COPY.formatted(size), COLLECT, "vacuum analyze");
            row(size, "No filter", "puzzles?");
            row(size, "One tag", "puzzles?filter=" + encoded("tag = HARD"));
            row(size, "Four conditions", "puzzles?filter=" + encoded(RECIPE));
            row(size, "Four conditions that find nothing", "puzzles?filter=" + encoded(NONE));
            row(
                    size,
                    "Four conditions, in a collection of all",
                    "puzzles?collection=" + COLLECTION + "&filter=" + encoded(RECIPE));
            row(size, "Histograms of all", "histograms?");
        }
    }

    private void mine(String grade) throws IOException, InterruptedException {
        ObjectNode order =
                Json.object().put("kind", "case").put("seed", "benchmark").put("count", drawnOfEachGrade);
        order.putObject("options").put("grade", grade);
        JsonNode job = gateway.post("/v1/jobs", order).body();
        while (job.path("state").asText().equals("running")) {
            Thread.sleep(POLL_MILLIS);
            job = gateway.get("/v1/jobs/" + job.path("id").asText()).body();
        }
        if (!job.path("state").asText().equals("done")) {
            throw new IllegalStateException("a job did not finish: " + job);
        }
    }

    /** The first half of the requests is a warm-up. */
    private void row(int size, String what, String request) throws IOException, InterruptedException {
        List<Gateway.Reply> replies = new ArrayList<>();
        while (replies.size() < 2 * samples) {
            replies.add(gateway.get("/v1/library/" + request.replace("?", "?kind=case&")));
        }
        List<Double> sorted = replies.stream()
                .skip(samples)
                .map(Gateway.Reply::millis)
                .sorted()
                .toList();
        Table.row(
                Table.whole(size),
                what,
                Table.whole(replies.get(0).body().path("total").asInt()),
                Table.rank(sorted, 50),
                Table.rank(sorted, 95),
                Table.rank(sorted, 100));
    }

    private static String encoded(String filter) {
        return URLEncoder.encode(filter, StandardCharsets.UTF_8);
    }
}
