ROSTemplateFormatVersion: '2015-09-01'
Resources:
