package dev.casewright.gateway.access;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import io.smallrye.jwt.auth.principal.DefaultJWTCallerPrincipal;
import io.smallrye.jwt.auth.principal.JWTCallerPrincipal;
import io.smallrye.jwt.auth.principal.ParseException;
import java.util.List;
import java.util.stream.Stream;
import org.jose4j.jwa.AlgorithmConstraints.ConstraintType;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.jwt.consumer.InvalidJwtException;
import org.jose4j.jwt.consumer.JwtConsumer;
import org.jose4j.jwt.consumer.JwtConsumerBuilder;

/** Verifies the tokens of a team's own OpenID Connect provider, and reads Casewright's roles from them. */
final class OutsideIssuer implements AutoCloseable {
    /** No HMAC, whose secret a forger would take from a published key. */
    private static final String[] ALGORITHMS = {
        "RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"
    };

    private static final int CLOCK_SKEW_SECONDS = 60;

    /** OpenID Connect's own limit. */
    private static final int LONGEST_SUBJECT = 255;

    private final ProviderSettings settings;
    private final ProviderKeys keys;
    private final JwtConsumer verifier;
    private final JwtConsumer glance = new JwtConsumerBuilder()
            .setSkipAllValidators()
            .setSkipSignatureVerification()
            .build();

    OutsideIssuer(ProviderSettings settings) {
        this.settings = settings;
        this.keys = new ProviderKeys(settings);
        this.verifier = new JwtConsumerBuilder()
                .setJwsAlgorithmConstraints(ConstraintType.PERMIT, ALGORITHMS)
                .setVerificationKeyResolver(keys)
                .setExpectedIssuer(settings.issuer())
                .setExpectedAudience(settings.audience())
                .setRequireSubject()
                .setRequireExpirationTime()
                .setAllowedClockSkewInSeconds(CLOCK_SKEW_SECONDS)
                .build();
    }

    /** Whether the token says that it is from this provider, which settles only how it will be verified. */
    boolean isNamedBy(String token) {
        try {
            return settings.issuer().equals(glance.processToClaims(token).getClaimValue("iss"));
        } catch (InvalidJwtException malformed) {
            return false;
        }
    }

    JWTCallerPrincipal verify(String token) throws ParseException {
        JsonNode claims;
        try {
            claims = Json.tree(verifier.processToClaims(token).getClaimsMap());
        } catch (InvalidJwtException e) {
            throw new ParseException("The provider's token is not valid.", e);
        }
        String subject = claims.path("sub").asText();
        if (subject.isEmpty() || subject.length() > LONGEST_SUBJECT) {
            throw new ParseException("The token's subject is empty or too long.");
        }
        // Nothing else is kept, so that a "groups" claim grants nothing unless it is the one configured.
        JwtClaims kept = new JwtClaims();
        kept.setIssuer(settings.issuer());
        kept.setSubject(subject);
        kept.setStringListClaim("groups", roles(claims));
        return new DefaultJWTCallerPrincipal(token, "JWT", kept);
    }

    @Override
    public void close() {
        keys.close();
    }

    private List<String> roles(JsonNode claims) {
        String name = settings.rolesClaim();
        // A claim's own name may hold dots, as a URL does.
        JsonNode claim = claims.has(name) ? claims.get(name) : claims.at("/" + name.replace('.', '/'));
        List<String> held = claim.isArray()
                ? claim.valueStream().map(JsonNode::asText).toList()
                : List.of(claim.asText().split(" ", -1));
        List<String> roles = Stream.of(Role.EDITOR, Role.SERVICE)
                .filter(role -> held.contains(settings.rolePrefix() + role))
                .toList();
        return roles.isEmpty() ? List.of(Role.PLAYER) : roles;
    }
}
