# Mounts your own word lists, from a claim named word-lists that you make. Add it to an overlay's `components`.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

patches:
  - target: {kind: Deployment, name: gateway|generator-service|solver-service}
    patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: every-reader
      spec:
        template:
          spec:
            containers:
              - name: service
                env:
                  - {name: CASEWRIGHT_LEXICONS, value: /words/own}
                volumeMounts:
                  - {name: own-words, mountPath: /words/own, readOnly: true}
            volumes:
              - name: own-words
                persistentVolumeClaim: {claimName: word-lists, readOnly: true}
  # The others carry the shipped lists.
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: solver-service
        namespace: casewright
      spec:
        template:
          spec:
            containers:
              - name: service
                env:
                  - {name: CASEWRIGHT_LEXICONS, value: "/words/shipped:/words/own"}
