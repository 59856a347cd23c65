package dev.casewright.gateway.access;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import java.io.IOException;
import java.security.Key;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jboss.logging.Logger;
import org.jose4j.http.Get;
import org.jose4j.jwk.JsonWebKey;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwk.PublicJsonWebKey;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwx.JsonWebStructure;
import org.jose4j.keys.resolvers.JwksVerificationKeyResolver;
import org.jose4j.keys.resolvers.VerificationKeyResolver;
import org.jose4j.lang.JoseException;
import org.jose4j.lang.UnresolvableKeyException;

/**
 * A provider's public keys. Tokens are verified on an event loop, so a look-up reads only what is in memory, and a
 * thread of its own does the fetching.
 */
final class ProviderKeys implements VerificationKeyResolver, AutoCloseable {
    private static final Logger LOG = Logger.getLogger(ProviderKeys.class);
    private static final Duration REFRESH = Duration.ofMinutes(5);
    private static final Duration REST_AFTER_A_MISS = Duration.ofSeconds(10);
    private static final int TIMEOUT_MILLIS = 5000;

    private final ProviderSettings settings;
    private final Get http = new Get();
    private final AtomicBoolean resting = new AtomicBoolean();
    private final ScheduledExecutorService fetcher =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "oidc-keys"));

    private volatile List<JsonWebKey> keys = List.of();

    /** Waits for the first fetch. A provider that is away doesn't stop the start, since other tokens still work. */
    ProviderKeys(ProviderSettings settings) {
        this.settings = settings;
        http.setConnectTimeout(TIMEOUT_MILLIS);
        http.setReadTimeout(TIMEOUT_MILLIS);
        http.setRetries(0);
        refresh();
        var unused = fetcher.scheduleWithFixedDelay(
                this::refresh, REFRESH.toSeconds(), REFRESH.toSeconds(), TimeUnit.SECONDS);
    }

    @Override
    public Key resolveKey(JsonWebSignature signature, List<JsonWebStructure> nesting) throws UnresolvableKeyException {
        JwksVerificationKeyResolver known = new JwksVerificationKeyResolver(keys);
        known.setDisambiguateWithVerifySignature(true);
        try {
            return known.resolveKey(signature, nesting);
        } catch (UnresolvableKeyException unknown) {
            refreshSoon();
            throw unknown;
        }
    }

    @Override
    public void close() {
        fetcher.shutdownNow();
    }

    /** The provider may have a new key. Anyone can make up a key id, though, so misses must not each cost a fetch. */
    private void refreshSoon() {
        if (resting.compareAndSet(false, true)) {
            fetcher.execute(() -> {
                refresh();
                var unused =
                        fetcher.schedule(() -> resting.set(false), REST_AFTER_A_MISS.toSeconds(), TimeUnit.SECONDS);
            });
        }
    }

    private void refresh() {
        try {
            String url = settings.keysUrl().isPresent() ? settings.keysUrl().get() : discover();
            keys = new JsonWebKeySet(http.get(url).getBody())
                    .getJsonWebKeys().stream()
                            .filter(PublicJsonWebKey.class::isInstance)
                            .toList();
        } catch (IOException | JoseException | RuntimeException e) {
            LOG.warnf(
                    "Could not fetch the keys of %s, so the %d that are known stay in use: %s",
                    settings.issuer(), keys.size(), e);
        }
    }

    private String discover() throws IOException {
        String url = settings.issuer().replaceFirst("/$", "") + "/.well-known/openid-configuration";
        JsonNode description = Json.parse(http.get(url).getBody());
        String issuer = description.path("issuer").asText();
        if (!issuer.equals(settings.issuer())) {
            throw new IOException("the provider calls itself " + Names.quote(issuer));
        }
        String keysUrl = description.path("jwks_uri").asText();
        if (!ProviderSettings.isSafe(keysUrl)) {
            throw new IOException("its jwks_uri is not an https URL");
        }
        return keysUrl;
    }
}
