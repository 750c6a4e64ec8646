# Grades each push. The result is advice: the grade comes from the instructor's own run.
grade:
  image: node:24
  interruptible: true
  timeout: 20 minutes
  script:
    - npm install --no-audit --no-fund
    - npm test --silent -- --format junit --output towers-report.xml
  artifacts:
    when: always
    reports:
      junit: towers-report.xml
