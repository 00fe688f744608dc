"""The teacher's page. This Python runs in the browser, with no pygame; web/shell/teacher.js is its other half."""
